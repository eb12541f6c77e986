apiVersion: podfit/v1
kind: Case
about: Replicas go round the zones in order of name.
rules: [P60, P73]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes:
  - {pods: [default/web-0, default/web-3], launch: {zone: a}}
  - {pods: [default/web-1], launch: {zone: b}}
  - {pods: [default/web-2], launch: {zone: c}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
