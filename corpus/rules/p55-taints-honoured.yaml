apiVersion: podfit/v1
kind: Case
about: With nodeTaintsPolicy Honor, spread does not count a pod on a node that the owner does not tolerate.
rules: [P55]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/second], launch: {zone: a}}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {topology.kubernetes.io/zone: a}}
spec: {taints: [{key: x, effect: NoSchedule}]}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: first, labels: {app: web}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: second, labels: {app: web}}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    labelSelector: {matchLabels: {app: web}}
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    nodeTaintsPolicy: Honor
