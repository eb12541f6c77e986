apiVersion: podfit/v1
kind: Case
about: A zone whose only node the pod cannot select is no domain.
rules: [K12]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/web-0, default/web-1]}], unscheduled: []}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old, topology.kubernetes.io/zone: b}}
status: {capacity: {cpu: 0, memory: 8Gi, pods: 10}}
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
      containers: [{name: app, resources: {requests: {cpu: 100m}}}]
      nodeSelector: {topology.kubernetes.io/zone: a}
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
