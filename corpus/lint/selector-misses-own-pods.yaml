apiVersion: podfit/v1
kind: Case
about: A misspelt label leaves spread and anti-affinity with nothing to count.
args: [lint, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  findings:
  - {code: SelectorMissesOwnPods, object: Deployment/default/web}
  - {code: SelectorMissesOwnPods, object: Deployment/default/db}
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
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: wbe}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: bd}}}
