apiVersion: podfit/v1
kind: Case
about: A node whose memory is overcommitted takes no pod, even one that asks for no memory.
rules: [P6, P39]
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
metadata: {name: hog}
spec: {containers: [{name: app, resources: {requests: {cpu: "1", memory: 9Gi}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
