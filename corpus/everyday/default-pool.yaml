apiVersion: podfit/v1
kind: Case
about: Manifests alone get a general-purpose pool, the built-in catalogue and a price.
rules: [U1, U2]
args: [plan]
expect:
  newNodes:
  - {nodePool: default, pods: [default/web-0], launch: {instanceType: c6a.large, capacityType: on-demand, price: 0.0765}}
stderr: "a general-purpose NodePool"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 1500m}}}]
