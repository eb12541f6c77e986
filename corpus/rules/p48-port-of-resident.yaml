apiVersion: podfit/v1
kind: Case
about: A resident's host port keeps a pod off the node.
rules: [P48]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/same-port]}]
  existingNodes: [{name: old, pods: [default/other-port]}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: holder}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80}]}]
  nodeName: old
---
apiVersion: v1
kind: Pod
metadata: {name: other-port}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 81}]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: same-port}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80}]}]}
