apiVersion: podfit/v1
kind: Case
about: A region that has no zone b gets its first three.
rules: [U7]
args: [plan, --region, ap-northeast-1]
expect:
  newNodes:
  - launch: {zone: ap-northeast-1a}
  - launch: {zone: ap-northeast-1c}
  - launch: {zone: ap-northeast-1d}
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
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
