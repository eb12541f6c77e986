apiVersion: podfit/v1
kind: Case
about: The zones that a type lists count towards minValues even where the node excludes them.
rules: [P29]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{pods: [default/web], launch: {zone: b}}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: topology.kubernetes.io/zone, operator: Exists, minValues: 3}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {topology.kubernetes.io/zone: b}}
