apiVersion: podfit/v1
kind: Case
about: A pool that can never meet its minValues opens no node, but stays usable, so existing nodes are filled.
rules: [P30]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: []
  existingNodes: [{name: old, pods: [default/web-0]}]
  unscheduled: [{pod: default/web-1, reason: NoUsablePool}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: Exists, minValues: 3}]}}}
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
