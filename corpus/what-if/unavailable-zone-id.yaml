apiVersion: podfit/v1
kind: Case
about: A zone id that is short is no domain for spread.
args: [plan, --unavailable, zone-id=use1-az2]
expect:
  newNodes:
  - launch: {zone: us-east-1b}
  - launch: {zone: us-east-1c}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.k8s.aws/zone-id, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
