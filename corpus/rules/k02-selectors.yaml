apiVersion: podfit/v1
kind: Case
about: NotIn matches a pod that lacks the key, and an absent selector matches none.
rules: [K2, K16]
args: [estimate, --literal, -f, _group.yaml]
expect:
  existingNodes: [{name: old, pods: [default/absent]}]
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/not-in]}], unscheduled: []}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: resident}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: not-in}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: absent}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname}]}
