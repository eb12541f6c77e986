apiVersion: podfit/v1
kind: Case
about: A static pool is reported.
rules: [U5]
args: [plan, -f, _types.yaml]
stderr: "NodePool fixed: is static"
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: fixed}
spec:
  replicas: 3
  template: {spec: {}}
