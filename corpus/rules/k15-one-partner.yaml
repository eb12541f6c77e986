apiVersion: podfit/v1
kind: Case
about: Two terms are not met by two different pods.
rules: [K15]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  existingNodes: []
  nodeGroups: [{nodes: [], unscheduled: [{pod: default/web, reason: TemplateRejects}]}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 2, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: cache, labels: {app: cache}}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}
