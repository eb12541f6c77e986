apiVersion: podfit/v1
kind: Case
about: Each node group is estimated from the same start, unaware of the others.
rules: [E10]
args: [estimate, --literal]
expect:
  nodeGroups: [{name: one, scheduled: 1}, {name: two, scheduled: 1}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: one}
spec:
  template:
    metadata: {labels: {topology.kubernetes.io/zone: a}}
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: two}
spec:
  template:
    metadata: {labels: {topology.kubernetes.io/zone: a}}
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}
