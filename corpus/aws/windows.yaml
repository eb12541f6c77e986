apiVersion: podfit/v1
kind: Case
about: Windows pods go only to a pool whose class has a Windows AMI.
rules: [U9]
args: [plan]
expect: {newNodes: [{nodePool: windows}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: linux}
spec:
  weight: 9
  template:
    spec:
      requirements:
      - {key: node.kubernetes.io/instance-type, operator: In, values: [m5.large]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: windows}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
      requirements:
      - {key: node.kubernetes.io/instance-type, operator: In, values: [m5.large]}
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: default}
spec: {amiSelectorTerms: [{alias: windows2022@latest}]}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  nodeSelector: {kubernetes.io/os: windows, node.kubernetes.io/windows-build: 10.0.20348}
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
