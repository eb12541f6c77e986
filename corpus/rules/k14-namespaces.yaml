apiVersion: podfit/v1
kind: Case
about: A term looks in its owner's namespace unless it names others, and sees terminating pods.
rules: [K14, K16]
args: [estimate, --literal, -f, _group.yaml]
expect:
  existingNodes: [{name: old, pods: [default/at-home]}]
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/abroad]}], unscheduled: []}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}, namespace: data, deletionTimestamp: "2026-01-01T00:00:00Z"}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: at-home}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
---
apiVersion: v1
kind: Pod
metadata: {name: abroad}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}, namespaces: [data]}
