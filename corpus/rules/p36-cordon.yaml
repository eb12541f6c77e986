apiVersion: podfit/v1
kind: Case
about: A cordon is seen only through its taint.
rules: [P36]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: []
  existingNodes: [{name: old, pods: [default/web]}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
spec: {unschedulable: true}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
