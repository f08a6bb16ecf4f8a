# The database needs 30 s to listen. Liveness gives it 9 s, so it never gets there.
apiVersion: v1
kind: Pod
metadata:
  name: db
spec:
  containers:
    - name: db
      image: example.com/db:1.0
      ports:
        - containerPort: 5432
      livenessProbe:
        tcpSocket: { port: 5432 }
        periodSeconds: 3
