apiVersion: podfit/v1
kind: Case
about: Spread over zones uses a, b and c, and not the sparse us-east-1e.
rules: [U7]
args: [plan]
expect:
  summary: {scheduled: 12}
  newNodes:
  - launch: {zone: us-east-1a}
  - launch: {zone: us-east-1b}
  - launch: {zone: us-east-1c}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 12
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
