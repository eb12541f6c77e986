apiVersion: podfit/v1
kind: Case
about: minValues is lowered only as far as it must be.
args: [explain, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  causes:
  - {fixes: [{message: "in NodePool/default, lower minValues on node.kubernetes.io/instance-type from 2 to 1"}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: Exists, minValues: 2}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "3"}}}]}
