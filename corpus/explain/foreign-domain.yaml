apiVersion: podfit/v1
kind: Case
about: Spread is held back by a domain that another pool adds.
args: [explain, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  causes: [{objects: [NodePool/main, NodePool/other], fixes: [{code: SoftenSpread}]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: main}
spec: {template: {spec: {requirements: [{key: rack, operator: In, values: [r1]}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: other}
spec:
  template: {spec: {requirements: [{key: rack, operator: In, values: [r2]}], taints: [{key: x, effect: NoSchedule}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      nodeSelector: {karpenter.sh/nodepool: main}
      topologySpreadConstraints:
      - {topologyKey: rack, labelSelector: {matchLabels: {app: web}}, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
