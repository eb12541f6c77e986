apiVersion: podfit/v1
kind: Case
about: Spread over zone ids knows all three, and each node launches in the zone of its id.
rules: [U8]
args: [plan]
expect:
  newNodes:
  - launch: {zone: us-east-1a}
  - launch: {zone: us-east-1b}
  - launch: {zone: us-east-1c}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.k8s.aws/zone-id, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
