apiVersion: podfit/v1
kind: Case
about: The prefilter takes pods by priority, then input order, to nodes in input order.
rules: [T2, T4]
args: [estimate, --literal, -f, _group.yaml]
expect:
  existingNodes: [{name: a, pods: [default/second]}, {name: z, pods: [default/first]}]
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/last]}], unscheduled: []}]
---
apiVersion: v1
kind: Node
metadata: {name: z, labels: {kubernetes.io/hostname: z}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: second}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: last}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: first}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], priority: 5}
