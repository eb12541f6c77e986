apiVersion: podfit/v1
kind: Case
about: A pod placed while its zone was undecided is not counted, even after the node is narrowed to one.
rules: [P64, P65]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/a, default/b, default/c], launch: {zone: a}}]
---
apiVersion: v1
kind: Pod
metadata: {name: a, labels: {app: web}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {topology.kubernetes.io/zone: a}}
---
apiVersion: v1
kind: Pod
metadata: {name: c, labels: {app: web}}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    labelSelector: {matchLabels: {app: web}}
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
