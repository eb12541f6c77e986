apiVersion: podfit/v1
kind: Case
about: The deprecated zone key and the EBS driver's both mean the zone.
rules: [P9]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/beta], launch: {zone: b}}, {pods: [default/ebs], launch: {zone: c}}]
---
apiVersion: v1
kind: Pod
metadata: {name: beta}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeSelector: {failure-domain.beta.kubernetes.io/zone: b}
---
apiVersion: v1
kind: Pod
metadata: {name: ebs}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {topology.ebs.csi.aws.com/zone: c}}
