apiVersion: podfit/v1
kind: Case
about: With matchLabelKeys, spread counts only pods of the owner's version.
rules: [P54]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: []
  existingNodes: [{name: old, pods: [default/after]}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: before, labels: {app: web, version: "1"}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: after, labels: {app: web, version: "2"}}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  topologySpreadConstraints:
  - topologyKey: kubernetes.io/hostname
    labelSelector: {matchLabels: {app: web}}
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    matchLabelKeys: [version]
