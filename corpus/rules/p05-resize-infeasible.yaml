apiVersion: podfit/v1
kind: Case
about: A resize to 4 CPUs that cannot happen is not counted.
rules: [P5]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: []
  existingNodes: [{name: old, pods: [default/web]}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: growing}
spec: {containers: [{name: app, resources: {requests: {cpu: "4"}}}], nodeName: old}
status:
  containerStatuses: [{name: app, resources: {requests: {cpu: "1"}}}]
  conditions: [{type: PodResizePending, status: "True", reason: Infeasible}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}]}
