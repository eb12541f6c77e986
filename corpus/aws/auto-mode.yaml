apiVersion: podfit/v1
kind: Case
about: EKS Auto Mode's labels select types, and its nodes have its compute type.
rules: [U8]
args: [plan]
expect: {newNodes: [{launch: {instanceType: r5.xlarge}}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      nodeClassRef: {group: eks.amazonaws.com, kind: NodeClass, name: default}
      requirements:
      - {key: eks.amazonaws.com/instance-family, operator: In, values: [r5]}
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  nodeSelector: {eks.amazonaws.com/compute-type: auto, eks.amazonaws.com/instance-cpu: "4"}
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
