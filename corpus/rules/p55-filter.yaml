apiVersion: podfit/v1
kind: Case
about: Spread does not count a pod on a node that the owner could not select.
rules: [P55]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{pods: [default/second], launch: {zone: a}}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {metadata: {labels: {team: red}}, spec: {requirements: []}}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {topology.kubernetes.io/zone: a, team: blue}}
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
  nodeSelector: {team: red}
  topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    labelSelector: {matchLabels: {app: web}}
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
