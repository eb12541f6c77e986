apiVersion: podfit/v1
kind: Case
about: A PreferNoSchedule taint on a node keeps a pod off for good when no pool has such a taint.
rules: [P7, P46]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web]}]
  existingNodes: []
---
apiVersion: v1
kind: Node
metadata: {name: old}
spec: {taints: [{key: busy, effect: PreferNoSchedule}]}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
