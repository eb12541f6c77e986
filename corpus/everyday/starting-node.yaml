apiVersion: podfit/v1
kind: Case
about: Pods placed on a NodeClaim without a Node are reported.
rules: [U5]
args: [plan, -f, _types.yaml]
expect: {existingNodes: [{name: soon}]}
stderr: "NodeClaim soon, which has no Node yet"
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template: {spec: {}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: soon, labels: {karpenter.sh/nodepool: default}}
status: {providerID: p1, capacity: {cpu: 2, pods: 9}, allocatable: {cpu: 2, pods: 9}}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
