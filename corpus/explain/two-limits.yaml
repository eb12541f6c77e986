apiVersion: podfit/v1
kind: Case
about: Two limits bind, and neither suffices alone.
args: [explain, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  causes:
  - {fixes: [{message: "in NodePool/default, raise limits.cpu from 8 to 16 and raise limits.nodes from 1 to 2"}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 8, nodes: 1}, template: {spec: {requirements: []}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "5"}}}]}}
