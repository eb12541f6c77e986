apiVersion: podfit/v1
kind: Case
about: The prefilter does not try a pod whose twin found no node, although its partner has arrived since.
rules: [E1]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  existingNodes: [{name: old, pods: [default/db]}]
  nodeGroups:
  - nodes: []
    unscheduled: [{pod: default/web-a, reason: TemplateRejects}, {pod: default/web-b, reason: TemplateRejects}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web-a, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web-b, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
