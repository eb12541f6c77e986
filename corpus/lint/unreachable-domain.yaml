apiVersion: podfit/v1
kind: Case
about: A pool lists a zone where nothing can launch.
args: [lint, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  findings: [{code: UnreachableDomain, object: NodePool/default}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a, nowhere]}]}}}
