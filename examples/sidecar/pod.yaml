# Both Killing events come at once, yet the sidecar is signalled only after the app has exited.
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  initContainers:
    - name: logshipper
      image: example.com/logshipper:1.0
      restartPolicy: Always # makes it a native sidecar
  containers:
    - name: app
      image: example.com/app:1.0
