apiVersion: podfit/v1
kind: Case
about: An existing node that the fallback uses is counted.
rules: [E14, E16]
args: [estimate, --literal, -f, _group.yaml, --no-prefilter]
expect:
  nodeGroups:
  - nodeCount: 2
    addedNodes: 1
    nodes: [{name: workers-e-0, pods: [default/web-0, default/web-2]}, {name: x, pods: [default/web-1]}]
    unscheduled: []
---
apiVersion: v1
kind: Node
metadata: {name: x, labels: {kubernetes.io/hostname: x}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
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
      containers: [{name: app, resources: {requests: {cpu: 100m}}}]
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
