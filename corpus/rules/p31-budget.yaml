apiVersion: podfit/v1
kind: Case
about: Of 10 CPUs an existing node uses 2, and the first new node is charged the 8 of its largest type.
rules: [P31]
args: [plan, --literal, -f, _types.yaml, --rounds, "1"]
status: 1
expect:
  newNodes: [{pods: [default/web-0], instanceTypes: [small, large]}]
  unscheduled: [{pod: default/web-1, reason: LimitsExceeded}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 10}, template: {spec: {requirements: []}}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small}}
spec: {providerID: id-1, taints: [{key: full, effect: NoSchedule}]}
status: {capacity: {cpu: 2, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80}]}]}
