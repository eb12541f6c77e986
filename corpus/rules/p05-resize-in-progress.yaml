apiVersion: podfit/v1
kind: Case
about: A pod that is shrinking from 3 CPUs to 1 still holds 3, which leaves no room for 2.
rules: [P5]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web]}]
  existingNodes: []
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: shrinking}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
status: {containerStatuses: [{name: app, resources: {requests: {cpu: "3"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}]}
