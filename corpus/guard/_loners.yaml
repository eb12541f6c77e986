apiVersion: apps/v1
kind: Deployment
metadata: {name: loner}
spec:
  replicas: 20
  template:
    metadata: {labels: {app: loner}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: loner}}}
