apiVersion: podfit/v1
kind: Case
about: A pool that misspells one of the provider's keys is told so.
rules: [U8]
args: [plan]
stderr: "did you mean \"karpenter.k8s.aws/instance-family\""
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements:
      - {key: karpenter.k8s.aws/instance-famly, operator: In, values: [m5]}
