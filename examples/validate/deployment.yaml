apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  annotations:
    podlife/ready-after: 90s
spec:
  selector:
    matchLabels: { app: shop }
  template:
    metadata:
      labels: { app: shop }
    spec:
      containers:
        - name: app
          image: example.com/shop:2.1
          livenessProbe:
            httpGet: { path: /healthz, port: 8080 }
