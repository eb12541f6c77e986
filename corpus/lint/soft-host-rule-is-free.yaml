apiVersion: podfit/v1
kind: Case
about: Pods that each fill a node lose nothing by preferring to be apart.
args: [lint, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
expect:
  findings: []
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "7"}}}]
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
