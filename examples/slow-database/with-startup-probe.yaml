# The startup probe holds liveness back for up to 2 min, which is enough.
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
      startupProbe:
        tcpSocket: { port: 5432 }
        periodSeconds: 3
        failureThreshold: 40
