apiVersion: podfit/v1
kind: Case
about: Only types within the limit are offered, and new nodes count against a limit on nodes.
rules: [P31]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: [{pods: [default/web-0], instanceTypes: [small]}, {pods: [default/web-1], instanceTypes: [small]}]
  unscheduled: [{pod: default/web-2, reason: LimitsExceeded}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 7, nodes: 2}, template: {spec: {requirements: []}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80}]}]}
