apiVersion: podfit/v1
kind: Case
about: A node that is added and then rejects the pod stays empty, and is not counted.
rules: [E13, E16, E29]
args: [estimate, --literal, -f, _group.yaml, --no-prefilter]
status: 1
expect:
  nodeGroups:
  - nodeCount: 1
    addedNodes: 1
    nodes: [{name: workers-e-0, pods: [default/web-0, default/web-1]}]
    unscheduled:
    - {pod: default/web-2, reason: NoNodeAccepts}
    - {pod: default/web-3, reason: NoNodeAccepts}
    - {pod: default/web-4, reason: NoNodeAccepts}
    - {pod: default/web-5, reason: NoNodeAccepts}
    - {pod: default/web-6, reason: NoNodeAccepts}
    - {pod: default/web-7, reason: NoNodeAccepts}
---
apiVersion: v1
kind: Node
metadata: {name: x, labels: {kubernetes.io/hostname: x, topology.kubernetes.io/zone: b}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 8
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 500m}}}]
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 2
        whenUnsatisfiable: DoNotSchedule
