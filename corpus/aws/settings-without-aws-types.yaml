apiVersion: podfit/v1
kind: Case
about: Kubelet settings that cannot apply are reported.
rules: [U9]
args: [plan, -f, ../everyday/_types.yaml]
stderr: "settings of NodePool default are not used"
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: default}
spec: {kubelet: {maxPods: 4}}
