apiVersion: podfit/v1
kind: Case
about: A running pod counts for its zone under the deprecated label, and a terminating one does not count.
rules: [P57]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/next], launch: {zone: b}}]
---
apiVersion: v1
kind: Node
metadata: {name: in-a, labels: {failure-domain.beta.kubernetes.io/zone: a}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Node
metadata: {name: in-b, labels: {topology.kubernetes.io/zone: b}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: running, labels: {app: web}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: in-a}
---
apiVersion: v1
kind: Pod
metadata: {name: leaving, labels: {app: web}, deletionTimestamp: "2026-01-01T00:00:00Z"}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: in-b}
---
apiVersion: v1
kind: Pod
metadata: {name: next, labels: {app: web}}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    labelSelector: {matchLabels: {app: web}}
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
