apiVersion: podfit/v1
kind: Case
about: A listing is narrowed by a pool, by labels in short, by resources and by price.
args: [catalog, --pool, default, --where, zone=us-east-1b, --where, "memory>8Gi", --where, "price<=0.384"]
expect:
  items:
  - {metadata: {name: m5.2xlarge}, spec: {offerings: [{zone: us-east-1b, capacityType: on-demand}]}}
  - {metadata: {name: m5.xlarge}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements:
      - {key: karpenter.k8s.aws/instance-family, operator: In, values: [m5]}
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
