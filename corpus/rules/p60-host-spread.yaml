apiVersion: podfit/v1
kind: Case
about: By host the floor is zero, so maxSkew is the most that a node holds.
rules: [P60, P61]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web-0, default/web-1]}, {pods: [default/web-2]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
