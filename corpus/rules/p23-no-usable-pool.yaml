apiVersion: podfit/v1
kind: Case
about: With no usable pool nothing is scheduled, although a node has room.
rules: [P23]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: []
  unscheduled: [{pod: default/web, reason: NoUsablePool}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {replicas: 1, template: {spec: {requirements: []}}}
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
