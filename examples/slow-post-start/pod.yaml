# The process runs from the first second, while the status still says ContainerCreating.
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: app
      image: example.com/app:1.0
      lifecycle:
        postStart:
          exec:
            command: ["sleep", "12"]
