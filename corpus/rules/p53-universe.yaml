apiVersion: podfit/v1
kind: Case
about: A zone that a pool lists is a domain even if nothing can launch there, and holds spread to one pod a zone.
rules: [P53, P61]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: [{pods: [default/web-0], launch: {zone: a}}, {pods: [default/web-1], launch: {zone: b}}]
  unscheduled: [{pod: default/web-2, reason: NoInstanceTypeFits}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a, b, nowhere]}]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
