apiVersion: podfit/v1
kind: Case
about: A node whose instance is terminating takes no pod and uses no budget.
rules: [P35]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{pods: [default/web]}]
  existingNodes: []
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 2}, template: {spec: {requirements: []}}}
---
apiVersion: v1
kind: Node
metadata:
  name: old
  labels:
    karpenter.sh/nodepool: default
    node.kubernetes.io/instance-type: small
    karpenter.sh/registered: "true"
    karpenter.sh/initialized: "true"
spec: {providerID: id-1}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: old-claim}
status:
  providerID: id-1
  capacity: {cpu: 4, memory: 8Gi, pods: 10}
  allocatable: {cpu: 4, memory: 8Gi, pods: 10}
  conditions: [{type: InstanceTerminating, status: "True"}]
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
