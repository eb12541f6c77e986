apiVersion: podfit/v1
kind: Case
about: The limit is raised no further than all the pods need.
args: [explain, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  causes:
  - reason: LimitsExceeded
    message: "NodePool/default: limits.cpu is 8, of which the plan's new nodes take 8; the smallest type that would do, large, takes 8 more"
    fixes: [{message: "in NodePool/default, raise limits.cpu from 8 to 24", scheduled: 2}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 8, memory: 1000Gi}, template: {spec: {requirements: []}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "5"}}}]}}
